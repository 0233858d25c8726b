import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { isLoopback } from './guards.js';

/** Interfaces of containers, virtual machines and VPNs, which a phone on the club's network cannot reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|vmware|virtualbox|u?tun|tap|wg|tailscale)/i;

/** Bright white on black, so that a camera reads the code whatever the terminal's colours. */
const CONTRAST = (line: string): string => `\x1b[97;40m${line}\x1b[0m`;

export interface Welcome {
  address: AddressInfo;
  token: string;
  /** The user's own token, which need not be told to them. */
  isGiven: boolean;
  inColour: boolean;
}

/** What `golf serve` prints: its address first, then how to score. */
export function welcomeLines(
  { address, token, isGiven, inColour }: Welcome,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  const [host = '', ...others] = hostsOf(address.address, interfaces);
  const urlOf = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${address.port}/`;
  const url = urlOf(host);
  // Browsers keep what follows # to themselves, so the token is in no request's address.
  const scoring = `${url}score#token=${encodeURIComponent(token)}`;
  const code = renderUnicodeCompact(scoring, { border: 2 }).split('\n');
  return [
    url,
    ...others.map((other) => `Also at:  ${urlOf(other)}`),
    `Screen:   ${url}screen`,
    `Scoring:  ${isGiven ? `${url}score` : scoring}`,
    `Token:    ${isGiven ? 'the value of GOLF_TOKEN' : token}`,
    '',
    ...(isLoopback(host)
      ? ['Only this computer can connect. Phones need a network, and --host 0.0.0.0.']
      : [
          'Scorers scan this. It holds the token, so keep it off the big screen.',
          '',
          ...(inColour ? code.map(CONTRAST) : code),
        ]),
    'Press Ctrl-C to stop.',
  ];
}

/** The addresses at which a listener can be reached, the likeliest first. */
function hostsOf(address: string, interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [address];
  const outward = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) =>
      addresses.filter(({ family, internal }) => family === 'IPv4' && !internal),
    );
  return outward.length > 0 ? outward.map((each) => each.address) : ['127.0.0.1'];
}
