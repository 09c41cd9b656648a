/** The mechanical faults that can be mended, by their keys under `repairs`. */
export const repairKinds = ['extraMain', 'changedHeader', 'missingInclude', 'windowsOnly'] as const;
export type RepairKind = (typeof repairKinds)[number];

/** The points that each costs. One that is absent is not made. */
export type RepairCosts = Partial<Record<RepairKind, number>>;
