import type { Place } from '../model/diagnostic.ts';
import type { Report } from './mistakes.ts';

export interface Dependant {
  id: string;
  needs: string[];
  place: Place;
}

export function reportCycles(dependants: Dependant[], report: Report): void {
  const byId = new Map(dependants.map((one) => [one.id, one]));
  const done = new Set<string>();
  const blamed = new Set<string>();
  const trail: string[] = [];

  function follow(id: string): void {
    const dependant = byId.get(id);
    if (!dependant || done.has(id)) return;
    if (trail.includes(id)) {
      const cycle = [...trail.slice(trail.indexOf(id)), id];
      if (cycle.some((member) => blamed.has(member))) return;
      for (const member of cycle) blamed.add(member);
      report(dependant.place, `"needs" goes round in a circle: ${cycle.join(' needs ')}.`, 'Remove one of these.');
      return;
    }
    trail.push(id);
    for (const needed of dependant.needs) follow(needed);
    trail.pop();
    done.add(id);
  }

  for (const { id } of dependants) follow(id);
}
