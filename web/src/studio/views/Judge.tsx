// What the bots make of the cards, and of the changes as a whole.
import { Download, GitCompareArrows, Scale } from "lucide-preact";
import { useState } from "preact/hooks";
import { say } from "../../shared/say";
import { Control } from "../Cell";
import { linkTo, useChanged, useStudio } from "../context";
import type { Estimate, Findings, Movement } from "../shapes";
import { LookCloser, Progress, Ranking, reach, signed, Whisker } from "./Ratings";
import { playerCounts } from "./TryIt";

export function Judge() {
  const { files, judgements, act } = useStudio();
  const { rate, compare } = judgements;
  const [counts, usual] = playerCounts(files.catalogue.dials);
  const [players, setPlayers] = useState(usual);
  const changed = useChanged();
  const judge =
    (how: string, cards: string[] = []) =>
    () =>
      act({ type: "judge", how, cards, players: Number(players) });
  const report = (how: string) => (
    <a class="quiet" href={linkTo(files, `${how}.html`)} download={`${files.game} ${how}.html`}>
      <Download /> {say("The whole report")}
    </a>
  );
  return (
    <main class="page-view">
      <section>
        <h2>
          {say("Let the bots judge")}{" "}
          <small>{say("They play in the background, so you can go on editing.")}</small>
          <span class="aside">
            {say("Players")}
            <Control
              label={say("Players")}
              sort="number"
              choices={counts}
              value={players}
              onChange={(n) => setPlayers(`${n}`)}
            />
          </span>
        </h2>
        <div class="judges">
          <article class="slab stack" data-judge="rate">
            <h3>{say("How strong is a card?")}</h3>
            <p class="faint">
              {say("Bots play on from the same positions with the card, and with a blank in its place.")}
            </p>
            <div class="buttons">
              <button
                type="button"
                class="primary"
                disabled={!changed.length}
                onClick={judge("rate", changed)}
              >
                <Scale /> {say("Rate what I changed")}
              </button>
              <button
                type="button"
                class="plain"
                disabled={!files.catalogue.cards.length}
                onClick={judge("rate")}
              >
                {say("Rate every card")}
              </button>
            </div>
            {rate && <Progress of={rate} />}
            {rate?.result && <Ranking strengths={rate.result.strengths} />}
            {rate && <LookCloser of={rate} />}
            {rate?.result && !rate.running && report("rate")}
          </article>
          <article class="slab stack" data-judge="compare">
            <h3>{say("What did my changes do to the game?")}</h3>
            <p class="faint">
              {say("Bots play the same deals without your changes and with them, until they can tell.")}
            </p>
            <div class="buttons">
              <button type="button" class="primary" data-compare onClick={judge("compare")}>
                <GitCompareArrows /> {say("Compare")}
              </button>
            </div>
            {compare && <Progress of={compare} />}
            {compare?.result && <Comparison of={compare.result} />}
            {compare?.result && report("compare")}
          </article>
        </div>
      </section>
    </main>
  );
}

function Comparison({ of }: { of: Findings }) {
  const { cards } = useStudio();
  const count = of.plays;
  const verdict = {
    "": "",
    same: say("No difference: all {count} games went the same way.", { count }),
    matters: say("Your changes matter. This is from {count} games each way.", { count }),
    slight: say("No difference in winning that matters, in {count} games each way.", { count }),
    unclear: say("{count} games each way are too few to tell.", { count }),
  }[of.verdict];
  const shown = (each: Estimate | null, isShare: boolean) =>
    !each ? "–" : isShare ? `${Math.round(100 * each.value)}%` : each.value.toFixed(1);
  function label({ group, id, label }: Movement) {
    const number = Number(id) + 1;
    if (group === "wins") return number ? say("Player {number} wins", { number }) : say("Everyone wins");
    if (group === "scores") return say("Score of player {number}", { number });
    if (group === "length") return id === "turns" ? say("Turns") : say("Decisions");
    if (group === "uses") return say("Uses of {name}", { name: cards.get(id)?.name ?? label });
    return group === "endings" ? say("Ending: {name}", { name: label }) : label;
  }
  return (
    <>
      <p class="headline" data-verdict={of.verdict}>
        {verdict}
      </p>
      <table class="findings">
        <thead>
          <tr>
            <td />
            <th class="figure">{say("Before")}</th>
            <th class="figure">{say("After")}</th>
            <th class="figure">{say("Change")}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {of.movements.map((each) => {
            const { is_share, difference } = each;
            const kin = of.movements.filter((other) => other === each || (is_share && other.is_share));
            const far = Math.max(...reach(kin.map((other) => other.difference)).map(Math.abs));
            return (
              <tr key={`${each.group} ${each.id}`} data-verdict={each.moved ? "moved" : "peer"}>
                <th>{label(each)}</th>
                <td class="figure">{shown(each.before, is_share)}</td>
                <td class="figure">{shown(each.after, is_share)}</td>
                <td class="figure">{difference && signed(difference.value * (is_share ? 100 : 1))}</td>
                <td class="plot">{difference && <Whisker of={difference} scale={[-far, far]} />}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="faint">
        {say("A row in bold moved by more than chance explains. The line is the likely range of the change.")}
      </p>
    </>
  );
}
