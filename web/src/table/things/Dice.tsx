import type { Roll } from "../../protocol";

/** Which of nine spots each number fills. */
const PIPS = new Map([
  ["1", [4]],
  ["2", [0, 8]],
  ["3", [0, 4, 8]],
  ["4", [0, 2, 6, 8]],
  ["5", [0, 2, 4, 6, 8]],
  ["6", [0, 2, 3, 5, 6, 8]],
]);
const MOST_SHOWN = 12;

export function Die({ face, name }: { face: string; name: string }) {
  const pips = PIPS.get(face);
  return (
    <span class="die" role="img" aria-label={`${name}: ${face}`} title={name}>
      {pips ? (
        <svg viewBox="0 0 12 12" aria-hidden="true">
          {pips.map((spot) => (
            <circle key={spot} cx={3 + 3 * (spot % 3)} cy={3 + 3 * Math.floor(spot / 3)} r="1.15" />
          ))}
        </svg>
      ) : (
        face
      )}
    </span>
  );
}

/** They tumble whenever there is a new roll. */
export function Dice({ roll }: { roll: Roll }) {
  return (
    <span class="dice" key={roll.event}>
      {roll.dice.slice(-MOST_SHOWN).map((die, n) => (
        <Die key={`${roll.event} ${n}`} {...die} />
      ))}
    </span>
  );
}
