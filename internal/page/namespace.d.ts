// Lets the page's modules name a generated type as Go does, as in api.View, with no import.
export * from "./api";
export as namespace api;
