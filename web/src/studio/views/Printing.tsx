// The sheets as they will print, and the PDF.
import { Download, Images } from "lucide-preact";
import { useState } from "preact/hooks";
import { Segments } from "../../shared/Segments";
import { say } from "../../shared/say";
import { Control } from "../Cell";
import { Complaints } from "../Complaints";
import { linkTo, useChanged, useLatest, useStudio } from "../context";
import type { Choices, PrintRun } from "../shapes";

const USES_LETTER = /-(US|CA|MX|PH)\b/;
let last = {
  ...{ paper: USES_LETTER.test(navigator.language) ? "letter" : "a4", size: "", kind: "" },
  ...{ changed: false, backs: false, bleed: false },
};

export function Printing() {
  const { files } = useStudio();
  const hasChanged = useChanged().length > 0;
  const [wish, setWish] = useState({ ...last, changed: hasChanged });
  last = wish;
  const set = (change: Partial<typeof wish>) => setWish({ ...wish, ...change });
  const { answer, refusal, isFresh } = useLatest<PrintRun>({ type: "print", wish }, files.edition);
  const ready = isFresh ? answer : undefined;
  // The server makes a download when it is asked for, so a click need not wait for the pages.
  const isRefused = isFresh && Boolean(refusal);
  const query = Object.fromEntries(Object.entries(wish).map(([key, value]) => [key, `${value}`]));
  const download = (suffix: string) => ({
    "aria-disabled": isRefused,
    href: isRefused ? undefined : linkTo(files, `printed.${suffix}`, query),
    download: `${files.game}.${suffix}`,
  });
  const lists: ["kind" | "size", string, Choices][] = [
    [
      "kind",
      say("Kind"),
      [["", say("All")], ...files.catalogue.families.map((each): Choices[0] => [each.id, each.name])],
    ],
    [
      "size",
      say("Card size"),
      [
        ["", say("As the game has it")],
        ["poker", say("Poker")],
        ["bridge", say("Bridge")],
        ["mini", say("Mini")],
        ["tarot", say("Tarot")],
        ["square", say("Square")],
      ],
    ],
  ];
  const ticks = [
    ["backs", say("With backs"), say("Print on both sides, turning on the long edge.")],
    ["bleed", say("With bleed"), say("A margin for a print shop to trim off.")],
  ] as const;
  return (
    <main class="print-view">
      <div class="slab stack">
        <Segments
          label={say("What to print")}
          value={wish.changed}
          values={[
            [false, say("Everything")],
            [true, say("Only what changed")],
          ]}
          onChange={(changed) => set({ changed })}
        />
        {lists.map(([key, label, choices]) => (
          <div key={key} class="field">
            {label}
            <Control
              {...{ label, choices }}
              sort="text"
              value={wish[key]}
              onChange={(value) => set({ [key]: value })}
            />
          </div>
        ))}
        <Segments
          label={say("Paper")}
          value={wish.paper}
          values={[
            ["a4", "A4"],
            ["letter", "US Letter"],
          ]}
          onChange={(paper) => set({ paper })}
        />
        {ticks.map(([key, name, about]) => (
          <label key={key} class="tick">
            <input type="checkbox" checked={wish[key]} onChange={() => set({ [key]: !wish[key] })} />
            <span>
              <b>{name}</b> <small class="faint">{about}</small>
            </span>
          </label>
        ))}
        <a class="primary" data-pdf {...download("pdf")}>
          <Download /> {say("Download the PDF")}
        </a>
        <a class="plain" {...download("zip")}>
          <Images /> {say("A picture of each card")}
        </a>
        {!isFresh && answer && <p class="faint">{say("Laying out the pages…")}</p>}
        {ready && (
          <p class="faint">
            {say("{count} card(s). Print at 100%, and cut along the marks.", { count: ready.cards })}
          </p>
        )}
        {files.drafts.some((draft) => draft.state !== "new") && (
          <p class="warning">{say("Drafts are not printed. A card prints as the game has it.")}</p>
        )}
        {ready && <Complaints of={ready.complaints} />}
      </div>
      <div class="pages" aria-busy={!isFresh}>
        {!answer && <p class="welcome">{(isFresh && refusal) || say("Laying out the pages…")}</p>}
        {answer?.pages.map((page, n) => (
          <img key={n} src={linkTo(files, page)} alt={say("Page {number}", { number: n + 1 })} />
        ))}
        {answer?.has_more && <p class="welcome">{say("The PDF has more pages than these.")}</p>}
      </div>
    </main>
  );
}
