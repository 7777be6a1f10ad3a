# shellcheck shell=bash
# A guest's phone, a home and an Internet, each in a network namespace of this machine.
#
#   phone ~ radio ~ the box - eth0 - home (its router and devices) - internet

at() { ip netns exec "$@"; }

make_networks() {
    for name in phone home internet; do
        ip netns add $name
        at $name ip link set lo up
    done
    modprobe mac80211_hwsim radios=2
    udevadm settle
    iw phy "$(</sys/class/net/wlan1/phy80211/name)" set netns name phone

    # The home has a private, a public and an IPv6 network on one cable.
    ip link add eth0 up type veth peer name lan netns home
    for address in 192.168.1.2/24 198.51.100.2/24; do ip address add $address dev eth0; done
    ip address add 2001:db8::2/64 dev eth0 nodad
    at home ip link set lan up
    for address in 192.168.1.1/24 192.168.1.9/24 198.51.100.1/24 198.51.100.9/24; do
        at home ip address add $address dev lan
    done
    at home ip address add 2001:db8::9/64 dev lan nodad
    # More of it lies behind the router.
    for address in 10.0.0.9 172.16.0.9 192.168.7.9 100.64.0.9; do
        at home ip address add $address dev lo
    done
    ip route add default via 192.168.1.1
    echo nameserver 192.168.1.1 >/etc/resolv.conf

    # A range for benchmarks, since dnsmasq takes those for documentation to be private.
    at home ip link add wan up type veth peer name net netns internet
    at home ip address add 198.18.0.1/24 dev wan
    at home sysctl --quiet net.ipv4.ip_forward=1
    at internet ip link set net up
    at internet ip address add 198.18.0.9/24 dev net
    at internet ip route add default via 198.18.0.1

    at home dnsmasq --conf-file=/dev/null --no-resolv --pid-file=/run/router.pid \
        --local=/example/lan/ \
        --host-record=nas,nas.lan,192.168.1.9,2001:db8::9 --host-record=far.example,198.18.0.9
    for name in home internet; do
        systemd-run --property=NetworkNamespacePath=/run/netns/$name \
            python3 -m http.server --bind :: --directory /guest 80
    done
}

# join NAME PASSWORD
join() {
    mkdir -p /etc/netns/phone
    echo nameserver 10.42.0.1 >/etc/netns/phone/resolv.conf
    wpa_passphrase "$1" "$2" >/run/phone.conf
    at phone wpa_supplicant -B -i wlan1 -c /run/phone.conf
    cat >/run/lease <<'SCRIPT'
#!/bin/sh
[ "$1" = bound ] && ip address add "$ip/$mask" dev wlan1 && ip route add default via $router
SCRIPT
    install /run/lease /usr/local/bin/lease
    at phone busybox udhcpc -q -n -t 60 -i wlan1 -s /usr/local/bin/lease
}

# connects ADDRESS [PORT]
connects() { timeout 10 bash -c ": </dev/tcp/$1/${2:-80}"; }
export -f connects
