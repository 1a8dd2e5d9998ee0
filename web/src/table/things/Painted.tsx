import { useTable } from "../context";

const patterns = new WeakMap<object, RegExp>();

function patternFor(tints: Record<string, string>): RegExp {
  const names = Object.keys(tints)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  return new RegExp(`(?<![A-Za-z0-9가-힣])(${names.join("|") || "(?!)"})(?![A-Za-z0-9])`);
}

/** Text in which each name that has a colour shows it. */
export function Painted({ text }: { text: string }) {
  const { tints } = useTable().play.scene;
  const pattern = patterns.get(tints) ?? patternFor(tints);
  patterns.set(tints, pattern);
  return (
    <>
      {text.split(pattern).map((part, n) =>
        n % 2 ? (
          <span key={n} class="painted" data-colour={tints[part]}>
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}
