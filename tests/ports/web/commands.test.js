// The page's program, given a command line, against Linux's.
import {runCommand} from '../command_line.js';
import {testParity} from '../parity.js';

testParity(runCommand, 2);
