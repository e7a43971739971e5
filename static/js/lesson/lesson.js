export const prepare = async () => {};
export const open = () => {};
export const leave = () => {};
export const link = () => "learn";
