"""A room: phones on one network play a match together, joined by two scans and no server.

A guest (`Visit`) sends:
    hello              who it is, until that is answered
    ask                one of `GUEST_ASKS`; "deal" is repeated until the step changes
    records, again     each beat: how many records it has, and whether it has missed anything
The host (`Room`) sends:
    n, cause, changes  news, taken only in order; after a gap, a whole view
    n, cause, company  with the cause "shut": the guest has no seat, and these people are here
    record, nth        a finished match
    sent, records      each beat: how many of each it has sent
Either ends with `bye`. News that `checks` refuses uses up no number, so the true one still counts.
"""
