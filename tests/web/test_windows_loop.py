import asyncio

from tests.support.systems import only_on_windows


@only_on_windows
def test_a_client_that_leaves_while_it_is_accepted_does_not_end_the_listening(monkeypatch):
    from wordstats.web.windows_loop import new_loop

    accept, failures = asyncio.IocpProactor.accept, [OSError(22, "Gone", None, 64)]

    def failing_once(proactor, listener):
        if not failures:
            return accept(proactor, listener)
        future = asyncio.get_running_loop().create_future()
        future.set_exception(failures.pop())
        return future

    async def greeting():
        def greet(_, writer):
            writer.write(b"hello")
            writer.close()

        async with await asyncio.start_server(greet, "127.0.0.1", 0) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            said = await asyncio.wait_for(reader.read(), 60)
            writer.close()
            return said

    monkeypatch.setattr(asyncio.IocpProactor, "accept", failing_once)
    with asyncio.Runner(loop_factory=new_loop) as runner:
        assert (runner.run(greeting()), failures) == (b"hello", [])
