/** What a rule looks for. */
export type RuleCheck = { kind: 'no-warnings'; files: string[] };
