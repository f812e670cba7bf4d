#include "support/echo.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

#include "server/system.h"
#include "wire/buffer.h"

static void on_allocate(uv_handle_t *socket, size_t suggested, uv_buf_t *buffer) {
    static char bytes[64 * 1024];
    (void)socket, (void)suggested;
    *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void on_closed(uv_handle_t *socket) { free(socket); }

static void on_read(uv_stream_t *socket, ssize_t size, const uv_buf_t *buffer) {
    if (size < 0)
        uv_close((uv_handle_t *)socket, on_closed);
    else
        uv_try_write(socket, &(uv_buf_t){.base = buffer->base, .len = (size_t)size}, 1);
}

static void on_connection(uv_stream_t *listener, int status) {
    uv_tcp_t *socket = or_abort(malloc(sizeof *socket));
    (void)status;
    uv_tcp_init(listener->loop, socket);
    uv_accept(listener, (uv_stream_t *)socket);
    uv_tcp_nodelay(socket, 1);
    uv_read_start((uv_stream_t *)socket, on_allocate, on_read);
}

Echo echo_start(void) {
    char host[ADDRESS_TEXT_SIZE];
    Address address = {"127.0.0.1", 0};
    int descriptor = system_listen(&address, "", host);
    pid_t process = fork();
    if (process == 0) {
        uv_tcp_t listener;
        alarm(60);
        uv_tcp_init(uv_default_loop(), &listener);
        uv_tcp_open(&listener, descriptor);
        uv_listen((uv_stream_t *)&listener, SOMAXCONN, on_connection);
        _exit(uv_run(uv_default_loop(), UV_RUN_DEFAULT));
    }
    close(descriptor);
    return (Echo){process, address.port};
}

void echo_stop(Echo echo) {
    kill(echo.process, SIGTERM);
    waitpid(echo.process, NULL, 0);
}
