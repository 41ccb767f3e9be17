"""What each command does. A handler takes the state and the request, and returns the reply.

If that leaves something to be said, it returns both as an `Awaiting`. It may raise `RefusalError`
before it has changed anything.
"""
