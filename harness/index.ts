// The library: what authors of references import, and the commands as functions. See docs/commands.md.

// Authors' code is given the host's copy instead: see record/compile-module.ts.
export * as fc from 'fast-check';
export * from './author/index.ts';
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
export { type Bundled, type BundleOptions, bundle } from './workflow/bundle.ts';
export { type CheckOptions, check } from './workflow/check.ts';
export { type Exported, type ExportOptions, exportGrades } from './workflow/export.ts';
export { type ExportedSheets, exportSheets, type SheetExportOptions } from './workflow/export-sheets.ts';
export { type GradedClass, type GradeOptions, grade } from './workflow/grade.ts';
export { type HuntOptions, hunt } from './workflow/hunt.ts';
export { type ClassHuntOptions, huntClass } from './workflow/hunt-class.ts';
export { type ImportedSheets, importSheets, type SheetImportOptions } from './workflow/import-sheets.ts';
export { init } from './workflow/init.ts';
export type { CourseOptions, RunOptions } from './workflow/options.ts';
export { type PreviewOptions, previewClass } from './workflow/preview.ts';
export { type Recorded, type RecordOptions, record } from './workflow/record.ts';
export { type SimilarClass, type SimilarOptions, similar } from './workflow/similar.ts';
export { type VerifyOptions, verify } from './workflow/verify.ts';
