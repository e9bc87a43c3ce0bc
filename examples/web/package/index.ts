import { installTables } from "./module.js";
import tables from "./tables.js";

export * from "./calls.js";

installTables(tables);
