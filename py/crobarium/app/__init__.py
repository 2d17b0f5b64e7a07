"""All that the page and the command line call. From the outside in:

- `Bridge` is what the page's worker calls. It turns JSON into calls on a session.
- `Session` is the public class: a `Context`, with methods for programs.
- `Context` is what a command's handler is given. It has all that outlasts one hash, such as the shelf, and an instance.
- `Instance` is one hash in one kind of world: its settings, its table of commands, its `Mint` and its `World`.
- `Mint` is what the hash decided, and starts worlds. `World` is the one that is running. Both are in `crobarium.world`.
"""
