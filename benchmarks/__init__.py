"""Each benchmark prints a figure beside its baseline from the same run. docs/speed.md has the method."""


def report(name, figure, target, met):
    print(f"{'ok  ' if met else 'MISS'} {name}: {figure}  [{target}]", flush=True)
