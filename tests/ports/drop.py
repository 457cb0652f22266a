"""drop.py WINDOW X Y FILE...: drags files to that point of the screen, as a file manager would, by XDND version 5."""
import sys
import time
from pathlib import Path

from Xlib import X, display
from Xlib.protocol import event

screen = display.Display()
atom = screen.intern_atom
target = screen.create_resource_object("window", int(sys.argv[1]))
source = screen.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
point = int(sys.argv[2]) << 16 | int(sys.argv[3])
uris = "".join(Path(path).resolve().as_uri() + "\r\n" for path in sys.argv[4:]).encode()


def send(name, *values):
    target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=(32, [source.id, *values])))
    screen.flush()


def await_message(name):
    """Hands over the files' names meanwhile, whenever they are asked for."""
    while True:
        heard = screen.next_event()
        if heard.type == X.ClientMessage and heard.client_type == atom(name):
            return heard.data[1]
        if heard.type == X.SelectionRequest:
            is_known = heard.target == atom("text/uri-list")
            if is_known:
                heard.requestor.change_property(heard.property, heard.target, 8, uris)
            heard.requestor.send_event(event.SelectionNotify(
                time=heard.time, requestor=heard.requestor, selection=heard.selection, target=heard.target,
                property=heard.property if is_known else X.NONE))
            screen.flush()


source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
send("XdndEnter", 5 << 24, atom("text/uri-list"), 0, 0)
# The first answers may come before the page has been asked.
accepted = 0
while accepted < 3:
    send("XdndPosition", 0, point, X.CurrentTime, atom("XdndActionCopy"))
    accepted = accepted + 1 if await_message("XdndStatus")[1] & 1 else 0
    time.sleep(0.05)
send("XdndDrop", 0, X.CurrentTime, 0, 0)
await_message("XdndFinished")
