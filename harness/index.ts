// The library: what authors of references import, and the commands as functions. See docs/commands.md.

// Authors' code is given the host's copy instead: see author-code/compile-module.ts.
export * as fc from 'fast-check';
export * from './author-api/index.ts';
export { type InitOptions, init } from './authoring/init.ts';
export { type VerifyOptions, verify } from './authoring/verify.ts';
export { type Bundled, type BundleOptions, bundle } from './bundle/bundle.ts';
export { type CheckOptions, check } from './check/check.ts';
export { type GradedClass, type GradeOptions, grade } from './class/grade.ts';
export { type PreviewOptions, previewClass } from './class/preview.ts';
export { type Exported, type ExportOptions, exportGrades } from './export/export.ts';
export { exportTerm, type TermOptions, type TermTable } from './export/term-table.ts';
export type { CourseOptions, RunOptions } from './grading/options.ts';
export { type HuntOptions, hunt } from './hunt/hunt.ts';
export { type ClassHuntOptions, huntClass } from './hunt/hunt-class.ts';
export { type Diagnostic, DiagnosticError, type Place } from './model/diagnostic.ts';
export type { BackEnd, Verdict } from './model/evidence.ts';
export type { Explanation } from './model/explanation.ts';
export type { Move } from './model/move.ts';
export type { ClassPreview } from './model/preview.ts';
export type {
  Adjustment,
  Attention,
  Audience,
  CaseResult,
  Comment,
  CriterionResult,
  Result,
  RuleResult,
  Score,
  VisibleResult,
} from './model/result.ts';
export type { Finding, RuleVerdict } from './model/rule.ts';
export type { Similarity, SimilarPair } from './model/similarity.ts';
export type { Soundness, SoundnessCheck } from './model/soundness.ts';
export { type Recorded, type RecordOptions, record } from './record/record.ts';
export { type ExportedSheets, exportSheets, type SheetExportOptions } from './sheets/export-sheets.ts';
export { type ImportedSheets, importSheets, type SheetImportOptions } from './sheets/import-sheets.ts';
export { type SimilarClass, type SimilarOptions, similar } from './similar/similar.ts';
