// What the host sends, and the part of Leaflet that the page uses.

interface Point { x: number; y: number }

interface Gesture {
  what: string; number?: number; value?: number; text?: string;
  from?: Point; to?: Point; via?: Point[]; zoom?: number; shifted?: boolean;
}

interface Block {
  kind: "words" | "row" | "group" | "button" | "number" | "text";
  style: string; text: string; detail?: string; figure?: string; blocks?: Block[];
  what?: string; number?: number; value?: number | null; off?: boolean; chosen?: boolean;
}

interface Scene {
  entry: number; name: string; seat: string; colour: string; moment: string; points: string;
  status: string | null; waiting: string | null; notice: string | null; last: string | null;
  awaited: boolean; ordering: boolean; haze: number;
  size: Point; reveal?: Point; home: Point[]; hold: Point[];
  tabs: Block[]; page: Block[]; foot: Block[]; result: Block[]; hands: Block[];
  message?: { number: number; text: string; at?: Point };
  words: Record<string, string>;
}

declare namespace L {
  type Place = [number, number];
  interface LatLng { lat: number; lng: number }
  interface Bounds { contains(place: Place): boolean; pad(share: number): Bounds }
  interface Layer { addTo(map: Map): this; remove(): this }
  interface Overlay extends Layer { once(event: string, handler: () => void): this }
  interface Grid extends Layer {
    redraw(): this;
    createTile(name: Point & { z: number }, done: (error: unknown, tile: HTMLElement) => void): HTMLElement;
  }
  interface Map {
    dragging: { enable(): void; disable(): void };
    on(event: "click", handler: (event: { latlng: LatLng; originalEvent: MouseEvent }) => void): this;
    on(event: "moveend", handler: () => void): this;
    fitBounds(corners: Place[], options?: object): this;
    setMaxBounds(corners: Place[]): this;
    panInsideBounds(corners: Place[], options: object): this;
    setView(place: Place, zoom: number): this;
    panTo(place: Place): this;
    getBounds(): Bounds;
    getZoom(): number;
    getSize(): Point;
    invalidateSize(options: object): this;
    containerPointToLatLng(pixel: Place): LatLng;
    mouseEventToLatLng(event: MouseEvent): LatLng;
  }
  const CRS: { Simple: object };
  class Transformation { constructor(a: number, b: number, c: number, d: number) }
  function map(element: HTMLElement, options: object): Map;
  function gridLayer(options: object): Grid;
  function imageOverlay(url: string, corners: Place[], options?: object): Overlay;
  function circleMarker(place: Place, options: object): Layer;
}
