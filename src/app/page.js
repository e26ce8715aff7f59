// The calls from C to the page that page.h declares, as an Emscripten library.
addToLibrary({
  page_show: (view) => Module.page.show(UTF8ToString(view)),
  page_show_bindings: (json) => Module.page.showBindings(UTF8ToString(json)),
  page_rumble: (strength, milliseconds) => Module.page.rumble(strength, milliseconds),
  page_store: (slot, save) => Module.page.store(slot, save ? UTF8ToString(save) : undefined),
  page_keep: (key, text) => Module.page.keep(UTF8ToString(key), UTF8ToString(text)),
  page_clock: (ticks, places) => Module.page.clock(ticks, places),
  page_offer_file: (name, json) => Module.page.offerFile(UTF8ToString(name), UTF8ToString(json)),
  page_rasterise: (slot, name, width, height, share) =>
    Module.page.rasterise(slot, UTF8ToString(name), [width, height], share),
  page_sound: (name, value, pan, nearness) =>
    Module.page.sound(UTF8ToString(name), value, pan, nearness),
  page_playable: () => Module.page.playable(),
});
