import type { SceneZone } from "../../protocol";
import { useTable } from "../context";
import { Card } from "../things/Card";
import { Disc } from "../things/Piece";

/** A place for one card from each seat. They lie clockwise, from the viewer's at the bottom. */
export function Trick({ zones }: { zones: SceneZone[] }) {
  const me = useTable().frame.own.seat ?? 0;
  return (
    <div class="trick" style={{ "--seats": zones.length }}>
      {zones.map(({ id, owner, holder, name, cards: [card] }) => (
        <section
          key={id}
          aria-label={`${holder?.name} · ${name}`}
          style={{ "--angle": `${(Number(owner) - me) / zones.length}turn` }}
        >
          {card ? <Card key={card.id} card={card} size="full" /> : <span class="vacant" />}
          {holder && <Disc look={holder} />}
        </section>
      ))}
    </div>
  );
}
