import { BookOpen, CircleHelp, Eye, FlaskConical, Lightbulb, Settings, Undo2, Users } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Icon } from "../../shared/Icon";
import { say } from "../../shared/say";
import { stored } from "../../shared/stored";
import { useTable } from "../context";
import { NameField } from "../dialogs/SettingsDialog";

export function Header({ onHint }: { onHint(): void }) {
  const { play, frame, ready, send, open } = useTable();
  const { scene, decision } = play;
  const { party, own } = frame;
  const me = own.seat === null ? undefined : party.people[own.seat];
  const decides = ready && !!play.menu;
  return (
    <header class="bar">
      <h1>
        <Icon name={scene.emblem} /> {scene.game}
      </h1>
      <p class="stage">
        {scene.stage}
        {scene.phase && <span> · {scene.phase}</span>}
      </p>
      {me && !me.name && <NameField />}
      {party.watchers > 0 && (
        <span class="watchers">
          <Eye /> {say("{count} watching", { count: party.watchers })}
        </span>
      )}
      <nav aria-label={say("Tools")}>
        {me && (
          <>
            <Tool
              name={say("Undo")}
              off={!ready || (!!scene.outcome && !party.sandbox)}
              act={() => send({ type: "undo" })}
            >
              <Undo2 />
            </Tool>
            <Tool name={say("Hint")} off={!decides} act={onHint}>
              <Lightbulb />
            </Tool>
            <Tool name={say("Why not?")} off={!decides} act={() => open({ is: "why", decision })}>
              <CircleHelp />
            </Tool>
          </>
        )}
        <Tool name={say("Rules")} act={() => open({ is: "rules" })}>
          <BookOpen />
        </Tool>
        {me && party.sandbox && (
          <Tool name={say("Sandbox")} act={() => open({ is: "sandbox" })}>
            <FlaskConical />
          </Tool>
        )}
        {stored("host") && (
          <Tool name={say("Seats")} act={() => open({ is: "host" })}>
            <Users />
          </Tool>
        )}
        <Tool name={say("Settings")} act={() => open({ is: "settings" })}>
          <Settings />
        </Tool>
      </nav>
    </header>
  );
}

function Tool({
  name,
  off,
  act,
  children,
}: {
  name: string;
  off?: boolean;
  act(): void;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class="tool" aria-label={name} title={name} disabled={off} onClick={act}>
      {children}
      <span>{name}</span>
    </button>
  );
}
