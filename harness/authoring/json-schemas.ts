import * as z from 'zod';
import { assignmentSchema } from '../assignment/assignment-schema.ts';
import { caseFileSchema } from '../assignment/case-schema.ts';
import { courseSchema } from '../assignment/policy.ts';
import { commentsSchema, extensionsSchema, standingSchema, studentMarksSchema } from '../marks/marks-schema.ts';
import { sampleSchema } from './sample.ts';

/** For editors' completion. Draft 7 is the one that they all know. */
export function jsonSchemas(): Record<string, object> {
  const generate = (schema: z.ZodType, title: string) => ({
    title,
    ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }),
  });
  return {
    assignment: generate(assignmentSchema, 'A gradecase assignment'),
    cases: generate(caseFileSchema, 'A gradecase case file'),
    sample: generate(sampleSchema, 'A gradecase sample submission'),
    course: generate(courseSchema, 'A gradecase course'),
    marks: generate(studentMarksSchema, "One student's marks"),
    comments: generate(commentsSchema, 'Reusable comments'),
    extensions: generate(extensionsSchema, 'Extensions'),
    'standing-extensions': generate(standingSchema, 'Standing extensions for the course'),
  };
}
