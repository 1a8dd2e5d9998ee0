// A panel that lies in front of nobody. Its lines can be things to click: dice, cards and the boxes of a sheet.
import type { Fact, Id, Panel } from "../../protocol";
import { isSheet } from "../arrangement";
import { lineId, useOffer, useTable } from "../context";
import { CardFace } from "../things/Card";
import { FactView } from "../things/Facts";
import { Disc } from "../things/Piece";

export function PanelView({ panel }: { panel: Panel }) {
  const { scene, menu } = useTable().play;
  const { title, facts, owner } = panel;
  const isAnothers = typeof owner?.id === "number" && owner.id !== menu?.seat;
  const index = scene.panels.indexOf(panel);
  return (
    <div class={isSheet(panel) ? "panel ruled" : "panel"} data-colour={owner?.colour || undefined}>
      {title && (
        <h3>
          {owner && <Disc look={owner} />} {title}
        </h3>
      )}
      <span class="facts">
        {facts.map((fact, n) => (
          <Line key={n} fact={fact} id={lineId(index, n)} mute={isAnothers} />
        ))}
      </span>
    </div>
  );
}

function Line({ fact, id, mute }: { fact: Fact; id: Id; mute: boolean }) {
  const { play, offers } = useTable();
  const { zones, boards } = play.scene;
  // What can be clicked elsewhere on the table is only told of here.
  const isLoose =
    offers.get(fact.about)?.[0]?.subject?.kind === "piece" &&
    !boards.some(({ places }) =>
      Object.values(places).some(({ pieces }) => pieces.some((piece) => piece.id === fact.about)),
    );
  const { items, offer, pointed } = useOffer(...(mute ? [] : isLoose ? [id, fact.about] : [id]));
  const card = fact.about && zones.flatMap((zone) => zone.cards).find((each) => each.id === fact.about);
  if (card && card.look?.name === fact.text && !fact.meter && !fact.card_text)
    return <CardFace card={card} size="small" />;
  if (!offer) return <FactView fact={fact} />;
  return (
    <button class="line" data-pointed={pointed} {...offer}>
      <FactView fact={fact} />
      {items[0]?.label && <i>{items[0].label}</i>}
    </button>
  );
}
