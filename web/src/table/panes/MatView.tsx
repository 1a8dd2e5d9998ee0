import { Bot, Hourglass, Trophy, WifiOff } from "lucide-preact";
import { say } from "../../shared/say";
import type { Mat } from "../arrangement";
import { useOffer, useTable } from "../context";
import type { CardSize } from "../things/Card";
import { Facts } from "../things/Facts";
import { Disc } from "../things/Piece";
import { Zones } from "../things/Zone";

export function MatView({ mat: { look, seat, facts, zones }, size }: { mat: Mat; size: CardSize }) {
  const { frame, play } = useTable();
  const { scene } = play;
  const { offer, pointed } = useOffer(look.id, scene.seats[seat ?? -1]?.role ?? "");
  const person = frame.party.people[seat ?? -1];
  const Tag = offer ? "button" : "div";
  const decides = seat !== null && scene.deciding === seat && scene.seats.length > 1;
  return (
    <section
      class={decides ? "mat decides" : "mat"}
      aria-label={look.name}
      data-seat={seat}
      data-colour={look.colour || "grey"}
      data-pointed={pointed}
    >
      <div class="about">
        <Tag class="who" {...offer}>
          <Disc look={look} />
          <b>{look.name}</b>
          {person?.name && person.name !== look.name && <span class="person">{person.name}</span>}
          {seat !== null && seat === frame.own.seat && <span class="tag">{say("you")}</span>}
          {person?.bot && (
            <span class="tag">
              <Bot /> {say("bot")}
            </span>
          )}
          {person && !person.bot && !person.present && (
            <span class="tag away">
              <WifiOff /> {say("away")}
            </span>
          )}
          {decides && <Hourglass class="sign" role="img" aria-hidden="false" aria-label={say("deciding")} />}
          {seat !== null && scene.outcome?.winners.includes(seat) && <Trophy class="sign" />}
        </Tag>
        <Facts facts={facts} />
      </div>
      <Zones zones={zones} size={size} />
    </section>
  );
}
