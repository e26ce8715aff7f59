// The calls from C to the page that page.h declares, as an Emscripten library.
addToLibrary({
  page_show: (view) => Module.page.show(UTF8ToString(view)),
  page_show_bindings: (json) => Module.page.showBindings(UTF8ToString(json)),
  page_rumble: (strength, milliseconds) => Module.page.rumble(strength, milliseconds),
  page_open_slot: (slot) => Module.page.openSlot(slot),
  page_close_slot: () => Module.page.closeSlot(),
  page_store: (slot, save, why) => Module.page.store(slot, UTF8ToString(save), UTF8ToString(why)),
  page_keep: (key, change) => Module.page.keep(UTF8ToString(key), UTF8ToString(change)),
  page_clock: (ticks, places) => Module.page.clock(ticks, places),
  page_search: (ticket, job) => Module.page.search(ticket, UTF8ToString(job)),
  page_has_gpu: () => Module.page.hasGpu(),
  page_open_canvas: () => Module.page.openCanvas(),
  page_put_pixels: (pixels, width, height, changed, count) =>
    Module.page.putPixels(
      pixels,
      width,
      height,
      HEAP32.subarray(changed / 4, changed / 4 + 4 * count),
    ),
  page_order_sheet: (ticket, atlas, x, y, width, height, density) =>
    Module.page.orderSheet({
      ticket,
      atlas: UTF8ToString(atlas),
      box: [x, y, width, height],
      density,
    }),
  page_sound: (name, value, pan, nearness) =>
    Module.page.sound(UTF8ToString(name), value, pan, nearness),
  page_add_tag: (name, role, x, y, width, height) =>
    Module.page.addTag(UTF8ToString(name), UTF8ToString(role), [x, y, width, height]),
  page_show_tags: (x, y, width, height) => Module.page.showTags([x, y, width, height]),
  page_playable: () => Module.page.playable(),
});
