import { startRouter } from "./shell/router.js";
import { restoreTheme } from "./shell/theme.js";

restoreTheme();
startRouter();
