// Whatever has `data-thing` glides from where it was drawn last, be that in another zone or on another place.
import { useLayoutEffect, useRef } from "preact/hooks";
import { stored } from "../shared/stored";

const TIMING = { duration: 420, easing: "cubic-bezier(.3,0,.2,1)" };

function positions(): Map<string, [HTMLElement, DOMRect]> {
  const things = document.querySelectorAll<HTMLElement>(".table [data-thing]");
  return new Map([...things].map((each) => [each.dataset.thing ?? "", [each, each.getBoundingClientRect()]]));
}

/** Call it where `scene` is drawn from. It measures as that begins, which is before the page has changed. */
export function useGlide(scene: unknown) {
  const before = useRef({ scene, things: new Map() as ReturnType<typeof positions> });
  if (before.current.scene !== scene) {
    const still = stored("pace") === "instant" || matchMedia("(prefers-reduced-motion)").matches;
    before.current = { scene, things: still ? new Map() : positions() };
  }
  useLayoutEffect(() => {
    const { things } = before.current;
    if (!things.size) return;
    for (const [element] of things.values()) for (const each of element.getAnimations()) each.cancel();
    for (const [id, [element, now]] of positions()) {
      const was = things.get(id)?.[1];
      if (!was) {
        element.animate({ opacity: [0, 1], scale: [0.6, 1] }, TIMING);
        continue;
      }
      const x = was.x + was.width / 2 - now.x - now.width / 2;
      const y = was.y + was.height / 2 - now.y - now.height / 2;
      if (Math.hypot(x, y) > 2)
        element.animate({ translate: [`${x}px ${y}px`, "0 0"], zIndex: [9, 9] }, TIMING);
    }
  }, [scene]);
}
