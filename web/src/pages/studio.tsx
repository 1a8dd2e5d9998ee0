import { render } from "preact";
import { applyTheme } from "../shared/stored";
import { Studio } from "../studio/Studio";

applyTheme();
render(<Studio />, document.body);
