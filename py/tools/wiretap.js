// Put into a phone's page before it uses a room. It notes what passes through the browser's own
// WebRTC and camera, and changes nothing.

window.wiretap = {
  /** The texts received, on any channel. */
  heard: [],
  /** Each connection's STUN and TURN servers. */
  servers: [],
  /** Its own candidates, and the descriptions and candidates that it was given. */
  routes: [],
  /** Of every camera that was opened. */
  tracks: [],

  /** Calls `note` with the object, the result and the first argument. */
  follow(type, method, note) {
    const real = type.prototype[method];
    type.prototype[method] = function (...given) {
      const result = real.apply(this, given);
      note(this, result, given[0]);
      return result;
    };
  },
};

wiretap.follow(RTCPeerConnection, "createDataChannel", (connection, channel) => {
  wiretap.servers.push(connection.getConfiguration().iceServers);
  channel.addEventListener("message", ({ data }) => wiretap.heard.push(data));
  connection.addEventListener("icecandidate", ({ candidate }) => {
    wiretap.routes.push(candidate?.candidate ?? "");
  });
});
for (const method of ["setRemoteDescription", "addIceCandidate"]) {
  wiretap.follow(RTCPeerConnection, method, (_connection, _done, given) => {
    wiretap.routes.push(given?.sdp ?? given?.candidate ?? "");
  });
}
if (window.MediaDevices) {
  wiretap.follow(MediaDevices, "getUserMedia", (_devices, opening) => {
    opening.then((stream) => wiretap.tracks.push(...stream.getTracks())).catch(() => {});
  });
}
