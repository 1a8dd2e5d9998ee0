// Dialogs that only show: a card, a pile, a place, the rules, and why an action is not on offer.
import type { CardAnswer, Id, Obstacle, RulesLeaflet, SceneCard } from "../../protocol";
import { Dialog } from "../../shared/Dialog";
import { useAnswer } from "../../shared/Notices";
import { say } from "../../shared/say";
import { useTable } from "../context";
import { Option } from "../panes/Options";
import { Card, CardFace } from "../things/Card";
import { Facts } from "../things/Facts";
import { Piece } from "../things/Piece";
import { Zones } from "../things/Zone";

const MOST_NAMED = 6;

export function CardDialog({ id, card }: { id: string; card?: SceneCard }) {
  const { ask, open, send, offers, play } = useTable();
  const { answer, refusal } = useAnswer<CardAnswer>(ask, { type: "look", at: "card", of: id }, play.decision);
  const zones = Object.entries(answer?.zones ?? {});
  return (
    <Dialog title={card?.look?.name ?? answer?.leaflet.name ?? ""} onClose={() => open(null)}>
      <div class="close-up">
        {card && <CardFace card={card} size="large" />}
        <div>
          {refusal}
          {!card && <p>{answer?.leaflet.text}</p>}
          {answer?.leaflet.flavor && <p class="flavor">{answer.leaflet.flavor}</p>}
          <ul>
            {answer?.leaflet.facts.map((fact) => (
              <li key={fact}>{fact}</li>
            ))}
          </ul>
          <Obstacles obstacles={answer?.obstacles ?? []} />
          <div class="choices">
            {offers.get(id)?.map((item) => (
              <Option key={item.option} item={{ ...item, card_text: "" }} />
            ))}
          </div>
          {zones.length > 0 && (
            <select
              aria-label={say("Put it in…")}
              onChange={(event) => {
                open(null);
                send({ type: "edit", card: id, zone: event.currentTarget.value });
              }}
            >
              <option value="">{say("Put it in…")}</option>
              {zones.map(([zone, name]) => (
                <option key={zone} value={zone}>
                  {name}
                </option>
              ))}
            </select>
          )}
        </div>
      </div>
    </Dialog>
  );
}

export function ZoneDialog({ id }: { id: Id }) {
  const { play, open } = useTable();
  const zone = play.scene.zones.find((each) => each.id === id);
  const seen = zone?.cards.filter((card) => card.look) ?? [];
  const count = (zone?.count ?? 0) - seen.reduce((sum, card) => sum + 1 + card.alike.length, 0);
  return (
    <Dialog
      title={[zone?.name, zone?.holder?.name].filter(Boolean).join(" · ")}
      onClose={() => open(null)}
      wide
    >
      <div class="cards">
        {seen.map((card) => (
          <Card key={card.id} card={card} size="full" />
        ))}
      </div>
      {count > 0 && <p class="faint">{say("{count} card(s) face down", { count })}</p>}
    </Dialog>
  );
}

export function PlaceDialog({ id }: { id: Id }) {
  const { play, open } = useTable();
  const place = play.scene.boards.find((board) => Object.hasOwn(board.places, id))?.places[id];
  if (!place) return null;
  return (
    <Dialog title={place.look.name} onClose={() => open(null)} wide>
      <Facts facts={place.facts} />
      <div class="pieces">
        {place.pieces.map((piece) => (
          <Piece key={piece.id} look={piece} named />
        ))}
      </div>
      <Zones zones={play.scene.zones.filter((zone) => zone.owner === id && zone.count)} size="full" />
    </Dialog>
  );
}

export function RulesDialog() {
  const { ask, open } = useTable();
  const { answer, refusal } = useAnswer<RulesLeaflet>(ask, { type: "look", at: "rules" });
  return (
    <Dialog title={say("Rules")} onClose={() => open(null)} wide>
      <div class="prose">
        {refusal}
        {answer?.paragraphs.map((text) => (
          <p key={text}>{text}</p>
        ))}
        {answer?.settings && <p class="faint">{answer.settings}</p>}
        {answer?.phases.map(([phase, actions]) => (
          <section key={phase}>
            {phase && <h3>{phase}</h3>}
            <ul>
              {actions.map(([name, about]) => (
                <li key={name}>
                  <b>{name}</b> {about}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

export function WhyDialog() {
  const { ask, open } = useTable();
  const { answer, refusal } = useAnswer<Obstacle[]>(ask, { type: "look", at: "why" });
  return (
    <Dialog title={say("Why not?")} onClose={() => open(null)}>
      {refusal}
      {answer?.length === 0 && <p>{say("Every action is open to you.")}</p>}
      <Obstacles obstacles={answer ?? []} />
    </Dialog>
  );
}

function Obstacles({ obstacles }: { obstacles: Obstacle[] }) {
  // Actions that are barred for the same reasons stand together.
  const groups = Map.groupBy(obstacles, (each) =>
    JSON.stringify(each.reasons.map(({ text, things }) => [text, things])),
  );
  return (
    <dl class="obstacles">
      {[...groups].map(([key, alike]) => (
        <div key={key}>
          <dt>{alike.map((each) => each.action).join(", ")}</dt>
          {alike[0]?.reasons.map(({ text, source, things }) => {
            const named = things.filter((name) => !text.includes(name));
            const lead = named.slice(0, MOST_NAMED).join(", ") + (named.length > MOST_NAMED ? "…" : "");
            return (
              <dd key={text} title={source}>
                {lead && `${lead}: `}
                {text}
              </dd>
            );
          })}
        </div>
      ))}
    </dl>
  );
}
