/** A moment as the user's clock shows it: YYYY-MM-DD HH:MM. */
export function localTime(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

/** The same day alone: YYYY-MM-DD. */
export const localDay = (moment: Date): string => localTime(moment).slice(0, 10);

export const today = (): string => localDay(new Date());

/** The day so many after another. Both are YYYY-MM-DD. */
export function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

export const weeksAfter = (day: string, weeks: number): string => daysAfter(day, weeks * 7);
