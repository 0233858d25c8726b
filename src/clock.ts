/** A moment as the user's clock shows it: YYYY-MM-DD HH:MM. */
export function localTime(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** Today where the user is, as YYYY-MM-DD. */
export function today(): string {
  return localTime(new Date()).slice(0, 10);
}

/** The day so many after another. Both are YYYY-MM-DD. */
export function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

export const weeksAfter = (day: string, weeks: number): string => daysAfter(day, weeks * 7);
