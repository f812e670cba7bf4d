"""The Python clients' side of tests/bench/clients.py. Usage: driver.py PORT [asyncio]"""

import asyncio
import json
import sys
from time import perf_counter

import ouro

AWAITED = sys.argv[2:] == ["asyncio"]
client = (ouro.AsyncClient if AWAITED else ouro.Client)(port=int(sys.argv[1]))


async def play(size):
    began = perf_counter()
    game = ouro.Game(size, size)
    while game.outcome == "playing":
        reply = client.move(**game.request(), path=True)
        game.follow((await reply if AWAITED else reply).path)
    assert game.outcome == "won"
    return (perf_counter() - began) * 1e3


async def round_trips(request, seconds):
    samples, until = [], perf_counter() + seconds
    while (began := perf_counter()) < until:
        reply = client.move(**request)
        inside = (await reply if AWAITED else reply).reply["elapsed_us"]
        samples.append([(perf_counter() - began) * 1e6, inside])
    return samples


async def main():
    for job in map(json.loads, sys.stdin):
        if "games" in job:
            result = [await play(job["size"]) for _ in range(job["games"])]
        else:
            result = await round_trips(**job)
        print(json.dumps(result), flush=True)


asyncio.run(main())
