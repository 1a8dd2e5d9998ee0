// At a table in the host's browser. It has a line of its own to the lobby, as a seat's link has no such rights.
import { useMemo } from "preact/hooks";
import type { LobbyState } from "../protocol";
import { say } from "../shared/say";
import { stored } from "../shared/stored";
import { socketTo } from "../transport/socket";
import { useTransport } from "../transport/transport";
import { Seats } from "./Seats";

export function HostPanel({ table, language }: { table: string; language: string }) {
  const page = `../host/${stored("host")}`;
  const { state, status, ask } = useTransport(
    useMemo(() => socketTo<LobbyState>(page, language), [page, language]),
  );
  const listed = state?.tables.find((each) => each.id === table);
  if (!state || !listed) return <p class="faint">{status.refusal || say("Connecting…")}</p>;
  return (
    <>
      <Seats table={listed} lobby={state} ask={ask} />
      <a href={page}>{say("To the lobby")}</a>
    </>
  );
}
