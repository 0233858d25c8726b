import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { isLoopback } from './guards.js';
import { EVERY_ADDRESS, LOOPBACK } from './listener.js';

/** Interfaces of containers, virtual machines and VPNs, which a phone on the club's network cannot reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|vmware|virtualbox|u?tun|tap|wg|tailscale)/i;

/** Bright white on black, so that a camera reads the code whatever the terminal's colours. */
const CONTRAST = (line: string): string => `\x1b[97;40m${line}\x1b[0m`;

export interface Welcome {
  /** The site's addresses, the one for links first. */
  urls: string[];
  token: string;
  /** The user's own token, which need not be told to them. */
  isGiven: boolean;
  inColour: boolean;
}

/** Browsers keep what follows # to themselves, so the token is in no request's address. */
export const scoringLink = (site: string, token: string): string =>
  `${site}score#token=${encodeURIComponent(token)}`;

/** What `golf serve` prints after its own address: the others, and how to score. */
export function welcomeLines({ urls: [url = '', ...others], token, isGiven, inColour }: Welcome): string[] {
  const scoring = scoringLink(url, token);
  const code = renderUnicodeCompact(scoring, { border: 2 }).split('\n');
  return [
    ...others.map((other) => `Also at:  ${other}`),
    `Screen:   ${url}screen`,
    `Scoring:  ${isGiven ? `${url}score` : scoring}`,
    `Token:    ${isGiven ? 'the value of GOLF_TOKEN' : token}`,
    '',
    ...(isLoopback(new URL(url).hostname)
      ? ["Only this computer can connect. Phones need a network, and --host 0.0.0.0 or the desk's switch."]
      : [
          'Scorers scan this. It holds the token, so keep it off the big screen.',
          '',
          ...(inColour ? code.map(CONTRAST) : code),
        ]),
    'Press Ctrl-C to stop.',
  ];
}

const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

const isEveryAddress = (host: string): boolean => host === EVERY_ADDRESS || host === '::';

/** Where this computer reaches a listener. */
export const localUrl = ({ address, port }: AddressInfo): string =>
  urlOf(isEveryAddress(address) ? LOOPBACK : address, port);

/** Where others reach it, the likeliest first. */
export function urlsOf(
  listening: AddressInfo,
  interfaces: () => NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces,
): string[] {
  const outward = Object.entries(isEveryAddress(listening.address) ? interfaces() : {})
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) =>
      addresses.filter(({ family, internal }) => family === 'IPv4' && !internal),
    );
  return outward.length > 0
    ? outward.map(({ address }) => urlOf(address, listening.port))
    : [localUrl(listening)];
}
