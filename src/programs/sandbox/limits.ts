export const COMPILE_LIMITS = { seconds: 20, mebibytes: 256 } as const;
export const RUN_LIMITS = { seconds: 2, mebibytes: 64, stackMebibytes: 8 } as const;
/** For all the runs of one check. */
export const CHECK_SECONDS = 30;
