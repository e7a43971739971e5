document.createElement("form").reset();
document.createElement("canvas").getContext("2d")?.reset();
document.body.hidePopover();
URL.canParse("");
Object.groupBy([], String);
requestIdleCallback(() => {});
