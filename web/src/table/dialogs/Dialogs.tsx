import { TriangleAlert } from "lucide-preact";
import { HostPanel } from "../../lobby/HostPanel";
import { Dialog } from "../../shared/Dialog";
import { say } from "../../shared/say";
import { nameOf, type Opened, useTable } from "../context";
import { Option } from "../panes/Options";
import { CardDialog, PlaceDialog, RulesDialog, WhyDialog, ZoneDialog } from "./CloseUps";
import { FormDialog } from "./FormDialog";
import { SandboxDialog } from "./SandboxDialog";
import { SettingsDialog } from "./SettingsDialog";

export function Dialogs({ opened }: { opened: Opened }) {
  const { frame, play, ready, open, send } = useTable();
  const close = () => open(null);
  switch (opened.is) {
    case "choice":
      return (
        <Dialog title={opened.items[0]?.noun || say("Which one?")} onClose={close}>
          <div class="choices">
            {opened.items.map((item) => (
              <Option key={item.option} item={item} />
            ))}
          </div>
        </Dialog>
      );
    case "warning":
      return (
        <Dialog title={nameOf(opened.item)} onClose={close}>
          <p class="warning">
            <TriangleAlert /> {opened.item.warning}
          </p>
          <div class="buttons end">
            <button type="button" class="plain" onClick={close}>
              {say("Cancel")}
            </button>
            <button
              type="button"
              class="primary"
              data-confirm
              disabled={!ready}
              onClick={() => {
                close();
                send(opened.request);
              }}
            >
              {say("Do it anyway")}
            </button>
          </div>
        </Dialog>
      );
    case "form":
      return <FormDialog key={`${play.decision} ${opened.form}`} index={opened.form} />;
    case "card":
      return <CardDialog id={opened.id} card={opened.card} />;
    case "zone":
      return <ZoneDialog id={opened.id} />;
    case "place":
      return <PlaceDialog id={opened.id} />;
    case "why":
      return <WhyDialog />;
    case "rules":
      return <RulesDialog />;
    case "settings":
      return <SettingsDialog />;
    case "sandbox":
      return <SandboxDialog />;
    case "host":
      return (
        <Dialog title={say("Seats")} onClose={close} wide>
          <HostPanel table={frame.party.table} language={frame.own.language} />
        </Dialog>
      );
  }
}
