"""A Ray cluster of two nodes that talks to nothing but 127.0.0.1. It prints its address, and ends with its input."""

import os
import sys
import tempfile

os.environ |= {
    # Keeps every process on loopback, and from looking for the address that reaches the internet.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_enable_metrics_collection": "false",
    "RAY_memory_monitor_refresh_ms": "0",
    # A loaded machine is no dead node.
    "RAY_health_check_failure_threshold": "100",
    "RAY_raylet_start_wait_time_s": "300",
    "RAY_agent_register_timeout_ms": "300000",
    "RAY_worker_register_timeout_seconds": "300",
}


def main():
    from ray._private.node import Node
    from ray._private.parameter import RayParams

    class QuietNode(Node):
        def start_api_server(self, **settings):
            """Even without dashboard and statistics, that server asks cloud metadata addresses where it runs."""

    # The paths of Ray's sockets must be short.
    with tempfile.TemporaryDirectory(prefix="ray", dir="/tmp", ignore_cleanup_errors=True) as folder:
        settings = {
            "node_ip_address": "127.0.0.1",
            "temp_dir": folder,
            "num_cpus": 1,
            "num_gpus": 0,
            "resources": {"TPU": 0},  # Detecting one asks a metadata address too.
            "object_store_memory": 80 * 2**20,
            "include_dashboard": False,
            "include_log_monitor": False,
            "no_monitor": True,
            "min_worker_port": 0,
            "max_worker_port": 0,
            "dashboard_agent_listen_port": 0,
        }
        nodes = []
        try:
            nodes.append(QuietNode(RayParams(**settings), head=True))
            nodes.append(QuietNode(RayParams(**settings, gcs_address=nodes[0].gcs_address), head=False))
            print(nodes[0].gcs_address, flush=True)
            sys.stdin.read()
        finally:
            for node in reversed(nodes):
                node.kill_all_processes(check_alive=False, wait=True)


if __name__ == "__main__":
    main()
