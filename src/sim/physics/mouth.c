#include "sim/physics/mouth.h"

// It has so many callers that a copy in each would add much to the download.
__attribute__((noinline)) int mouth_search(const room_t *room, rect_t box) {
  EACH_LINKED_PORTAL (which, room) {
    const portal_t *portal = &room->portals[which];
    if (!mouth_is_far(portal, box, 0) && mouth_clearance(portal, box) < 0 &&
        mouth_faces(portal, box)) {
      return which;
    }
  }
  return NONE;
}
