import type { Finding } from './rule.ts';

/** The mechanical faults that can be mended, by their keys under `repairs`. */
export const repairKinds = ['extraMain', 'changedHeader', 'missingInclude', 'windowsOnly'] as const;
export type RepairKind = (typeof repairKinds)[number];

/** The points that each costs. One that is absent is not made. */
export type RepairCosts = Partial<Record<RepairKind, number>>;

/** The changes that were made, each with its diff. */
export type Repairs = Partial<Record<RepairKind, Finding[]>>;

/** A repair is listed among a result's rules under this id, so that it can be waived. */
export function repairId(kind: RepairKind): string {
  return `repair-${kind.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function declaredRepairs(costs: RepairCosts = {}): RepairKind[] {
  return repairKinds.filter((kind) => costs[kind] !== undefined);
}
