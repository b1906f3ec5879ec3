// The map. The host paints it; this pans, zooms, and tells the host where a finger went.

import { call, latestOnly } from "./line.js";

const TILE_PIXELS = 256;
const THUMB_PIXELS = 26;
const TOOLS_PIXELS = 44;
// Pixels to the inch at which a thumb can take hold of a unit.
const WORKING_ZOOM = 12;
const SLIP_PIXELS = 8;
const POINTING_MS = 5000;
const MOST_VIA = 12;

/** @typedef {{tape: boolean, sight: boolean, point: boolean, add: boolean, wheel: boolean}} Tools */

/** @param {Point} point @returns {L.Place} */
const placeOf = (point) => [point.y, point.x];
/** @param {L.LatLng} place @returns {Point} */
const pointOf = (place) => ({ x: place.lng, y: place.lat });

/** @param {Point} point @param {Point[]} corners clockwise @param {number} margin @returns {boolean} */
function isWithin(point, corners, margin) {
  return corners.length > 0 && corners.every((a, index) => {
    const b = corners[(index + 1) % corners.length];
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x) >= -margin * Math.hypot(b.x - a.x, b.y - a.y);
  });
}

/** @param {Point} size @returns {L.Grid} */
function makeGround(size) {
  const ground = L.gridLayer({ tileSize: TILE_PIXELS, bounds: [[0, 0], placeOf(size)], maxNativeZoom: 7, keepBuffer: 1 });
  ground.createTile = (name, done) => {
    const tile = new Image();
    tile.alt = "";
    tile.onload = () => {
      URL.revokeObjectURL(tile.src);
      done(null, tile);
    };
    call(`tiles/${name.z + 1}/${name.x}/${name.y}`)
      .then(async (response) => (tile.src = URL.createObjectURL(await response.blob())))
      .catch((error) => done(error, tile));
    return tile;
  };
  return ground;
}

/** A picture that gives way only once the next is there. */
class Sheet {
  /** @param {L.Map} map @param {string} style */
  constructor(map, style) {
    this.map = map;
    this.style = style;
    /** @type {L.Overlay | null} */
    this.overlay = null;
  }

  /** @param {Response} response @returns {Promise<void>} */
  async show(response) {
    const [left, top, right, bottom] = (response.headers.get("Sandtable-Covers") || "").split(" ").map(Number);
    const url = URL.createObjectURL(await response.blob());
    const next = L.imageOverlay(url, [[top, left], [bottom, right]], { className: this.style });
    await new Promise((resolve) => next.once("load", () => resolve(null)).once("error", () => resolve(null)).addTo(this.map));
    URL.revokeObjectURL(url);
    this.clear();
    this.overlay = next;
  }

  clear() {
    if (this.overlay) this.overlay.remove();
    this.overlay = null;
  }
}

export class Table {
  /** @param {HTMLElement} place @param {Scene} scene @param {Tools} tools @param {(gesture: Gesture) => Promise<void>} send */
  constructor(place, scene, tools, send) {
    this.scene = scene;
    this.tools = tools;
    this.send = send;
    /** @type {Gesture | null} */
    this.drag = null;
    this.hasDragged = false;
    /** @type {Point[]} the waypoints of the order in hand, or the ends of the tape so far */
    this.via = [];
    this.map = L.map(place, {
      crs: { ...L.CRS.Simple, transformation: new L.Transformation(1, 0, 1, 0) },
      minZoom: 1, maxZoom: 7, zoomSnap: 0.25, zoomControl: false, attributionControl: false,
      doubleClickZoom: false, boxZoom: false, tap: false,
    });
    this.pieces = new Sheet(this.map, "pieces");
    this.ghost = new Sheet(this.map, "ghost");
    this.repaint = latestOnly(async () => this.pieces.show(await this.picture({ what: "look" })));
    this.follow = latestOnly(async () => {
      if (this.drag) await this.ghost.show(await this.picture(this.drag));
      if (!this.drag && !this.tools.tape) this.ghost.clear();
    });
    const { x, y } = scene.size;
    this.map.setMaxBounds([[-y / 2, -x / 2], [y * 1.5, x * 1.5]]);
    this.map.fitBounds(scene.home.map(placeOf), { animate: false, paddingTopLeft: [0, TOOLS_PIXELS] });
    this.map.panInsideBounds([[-TOOLS_PIXELS / this.zoom, 0], [y, x]], { animate: false });
    this.ground = makeGround(scene.size).addTo(this.map);
    this.map.on("moveend", this.repaint);
    this.map.on("click", (event) => this.tap(pointOf(event.latlng), event.originalEvent));
    place.addEventListener("pointerdown", (event) => this.press(event), true);
    addEventListener("pointermove", (event) => this.lead(event));
    addEventListener("pointerup", () => this.letGo(true));
    addEventListener("pointercancel", () => this.letGo(false));
    new ResizeObserver(() => this.map.invalidateSize({ pan: false })).observe(place);
  }

  get zoom() {
    return 2 ** this.map.getZoom();
  }

  /** @param {Gesture} gesture @returns {Promise<Response>} */
  picture(gesture) {
    const { x: width, y: height } = this.map.getSize();
    const corner = pointOf(this.map.containerPointToLatLng([0, 0]));
    const view = { corner, width, height, zoom: this.zoom, density: Math.min(2, devicePixelRatio) };
    return call("picture", { ...gesture, ...view, after: this.scene.entry, sight: this.tools.sight });
  }

  /** @param {Scene} scene */
  show(scene) {
    if (scene.haze !== this.scene.haze) this.ground.redraw();
    if (this.scene.ordering && !scene.ordering) this.dropWay();
    this.scene = scene;
    if (scene.reveal && this.zoom < WORKING_ZOOM / 2) this.map.setView(placeOf(scene.reveal), Math.log2(WORKING_ZOOM));
    else if (scene.reveal) this.reveal(scene.reveal);
    this.repaint();
  }

  dropWay() {
    this.via = [];
    this.ghost.clear();
  }

  /** @param {Point} point */
  reveal(point) {
    if (!this.map.getBounds().pad(-0.15).contains(placeOf(point))) this.map.panTo(placeOf(point));
  }

  /** @param {Point} point */
  pointAt(point) {
    const ring = L.circleMarker(placeOf(point), { radius: 22, className: "pointing", interactive: false }).addTo(this.map);
    setTimeout(() => ring.remove(), POINTING_MS);
    if (!this.drag) this.reveal(point);
  }

  /** @param {Point} at @param {MouseEvent} event @returns {Promise<void>} */
  async tap(at, event) {
    if (this.hasDragged || this.tools.tape) return;
    const shifted = this.tools.add || event.shiftKey || event.ctrlKey;
    const gesture = { from: at, to: at, via: this.via, zoom: this.zoom };
    if (this.tools.point) return this.send({ what: "point", ...gesture });
    if (!shifted || !this.scene.ordering) return this.send({ what: "tap", ...gesture, shifted });
    this.via = [...this.via, at].slice(0, MOST_VIA);
    return this.ghost.show(await this.picture({ what: "drag", ...gesture }));
  }

  /**
   * Only what is selected can be dragged, so that panning over a crowded table moves nobody.
   * @param {PointerEvent} event
   */
  press(event) {
    this.hasDragged = false;
    if (!event.isPrimary || event.button !== 0) return this.letGo(false);
    const at = pointOf(this.map.mouseEventToLatLng(event));
    const takesHold = this.scene.ordering || isWithin(at, this.scene.hold, THUMB_PIXELS / this.zoom);
    if (!this.tools.tape && (!takesHold || this.tools.point)) return;
    this.map.dragging.disable();
    const end = this.tools.tape && this.tools.add && this.via.length <= MOST_VIA ? this.via[this.via.length - 1] : null;
    if (this.tools.tape) this.drag = { what: "tape", from: end || at, via: end ? this.via.slice(0, -1) : [], zoom: this.zoom };
    else this.drag = { what: "drag", from: at, via: this.via, zoom: this.zoom };
  }

  /** @param {PointerEvent} event */
  lead(event) {
    if (!this.drag || !this.drag.from || !event.isPrimary) return;
    const to = pointOf(this.map.mouseEventToLatLng(event));
    if (!this.hasDragged && Math.hypot(to.x - this.drag.from.x, to.y - this.drag.from.y) * this.zoom < SLIP_PIXELS) return;
    this.hasDragged = true;
    this.drag = { ...this.drag, to, shifted: this.tools.wheel || event.shiftKey };
    this.follow();
  }

  /**
   * The tape stays where it was let go.
   * @param {boolean} isMeant @returns {Promise<void>}
   */
  async letGo(isMeant) {
    const drag = this.drag;
    if (!drag) return;
    this.map.dragging.enable();
    this.drag = null;
    if (!drag.from || !drag.to) return;
    if (drag.what === "tape") {
      this.via = [...(drag.via || []), drag.from, drag.to];
      return this.ghost.show(await this.picture(drag));
    }
    if (isMeant) await this.send(drag);
    this.ghost.clear();
  }
}
