// Sorts a scene's zones and panels by where they lie: on a place, in front of somebody, or in the middle.
import type { Fact, Id, Look, Panel, Scene, SceneZone } from "../protocol";

/** What lies in front of a seat, or belongs to a component that is no place. */
export interface Mat {
  look: Look;
  seat: number | null;
  facts: Fact[];
  zones: SceneZone[];
}

export interface Arrangement {
  own: Mat[];
  players: Mat[];
  /** Those of components that nobody plays as, and that have nothing but cards. */
  stalls: Mat[];
  panels: Panel[];
  /** What players lay face up from their hidden hands. Some may be empty. */
  played: SceneZone[];
  /** Whether that is one card from each. */
  isTrick: boolean;
  zones: SceneZone[];
  /** Whether nobody ever has cards in front of them. */
  handless: boolean;
}

const MOST_PLAYED = 24;
const SHORTEST_SHEET = 9;

export function isSheet(panel: Panel): boolean {
  return panel.facts.length >= SHORTEST_SHEET;
}

export function arrange(scene: Scene, me: number | null): Arrangement {
  const mats = new Map<Id, Mat>();
  scene.seats.forEach(({ look, role }, seat) => {
    const mat = { look, seat, facts: [], zones: [] };
    mats.set(seat, mat);
    if (role && !mats.has(role)) mats.set(role, mat);
  });
  const isPlace = (id: Id) => scene.boards.some((board) => Object.hasOwn(board.places, id));
  function matOf(look: Look): Mat {
    const mat = mats.get(look.id) ?? { look, seat: null, facts: [], zones: [] };
    mats.set(look.id, mat);
    return mat;
  }
  const panels = scene.panels.filter((panel) => {
    if (!panel.owner || isPlace(panel.owner.id) || (isSheet(panel) && !scene.boards.length))
      return panel.facts.length;
    matOf(panel.owner).facts.push(...panel.facts);
    return false;
  });
  // Where there is no board, what players lay face up from their hidden hands goes to the middle.
  const hasHands =
    !scene.boards.length && scene.zones.some((zone) => typeof zone.owner === "number" && !zone.public);
  const played = scene.zones.filter(
    (zone) =>
      hasHands &&
      typeof zone.owner === "number" &&
      zone.public &&
      !zone.heaped &&
      zone.layout !== "pile" &&
      zone.count <= MOST_PLAYED,
  );
  for (const zone of scene.zones) {
    if (zone.holder && zone.count && !isPlace(zone.holder.id) && !played.includes(zone))
      matOf(zone.holder).zones.push(zone);
  }
  const handless = !scene.zones.some((zone) => zone.holder && !isPlace(zone.holder.id));
  // One who leads several has the one that acts in front of them, and their own cards if they have any to see.
  const [led, seated] = [mats.get(scene.focus), mats.get(me ?? "")];
  const own = [...new Set([led, seated])].flatMap((mat) =>
    mat && me !== null && !handless && (mat === (led ?? seated) || mat.zones.some((zone) => !zone.heaped))
      ? [mat]
      : [],
  );
  // The others sit clockwise from the viewer.
  const order = (mat: Mat) =>
    mat.seat === null ? 99 : (mat.seat + scene.seats.length - (me ?? 0)) % scene.seats.length;
  const rest = [...new Set(mats.values())]
    .filter((mat) => !own.includes(mat))
    .sort((a, b) => order(a) - order(b));
  const isStall = (mat: Mat) => mat.seat === null && !mat.facts.length;
  const zones = scene.zones.filter(
    (zone) => !zone.holder && (zone.count || !(zone.heaped || scene.boards.length || scene.tiles)),
  );
  return {
    own,
    handless,
    zones,
    isTrick:
      played.length === scene.seats.length &&
      played.every((zone) => zone.count < 2) &&
      !scene.zones.some((zone) => zone.cards.some((card) => card.text)),
    players: rest.filter((mat) => !isStall(mat)),
    stalls: rest.filter(isStall),
    panels,
    played,
  };
}
