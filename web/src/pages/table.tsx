import { render } from "preact";
import { applyTheme, store } from "../shared/stored";
import { Table } from "../table/Table";
import { socketTo } from "../transport/socket";

// `rulekit serve` opens the host's own page with the lobby's secret, which must not be passed on with the link.
const host = new URLSearchParams(location.hash.slice(1)).get("host");
if (host && /^\w+$/.test(host)) {
  store("host", host);
  history.replaceState(null, "", location.pathname);
}
applyTheme();
render(<Table transport={socketTo(location.pathname)} />, document.body);
