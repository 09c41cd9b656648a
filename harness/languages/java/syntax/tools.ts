import { toolsOf } from '../../tree/tools.ts';
import { dialect } from './dialect.ts';

export const tools = toolsOf(dialect);
