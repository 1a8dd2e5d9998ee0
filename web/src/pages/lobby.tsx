import { render } from "preact";
import { Lobby } from "../lobby/Lobby";
import { applyTheme, store } from "../shared/stored";

store("host", location.pathname.split("/").pop() ?? "");
applyTheme();
render(<Lobby />, document.body);
