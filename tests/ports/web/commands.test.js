// The page's program, given a command line, against Linux's.
import {testParity} from '../parity.js';
import {runCommand} from '../player.js';

testParity(runCommand, 2);
