// In place of WebRTC and the camera: lines that lead nowhere, at whose other end a test speaks.
window.lines = [];
window.RTCPeerConnection = class extends EventTarget {
  iceConnectionState = "connected";
  iceGatheringState = "complete";
  channel = Object.assign(new EventTarget(), { readyState: "open", bufferedAmount: 0, send() {}, close() {} });

  createDataChannel = () => this.channel;
  addIceCandidate = async () => {};
  close() {}

  async setLocalDescription() {
    const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
    const fingerprint = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(":");
    this.localDescription = {
      sdp: `v=0\r\na=ice-ufrag:name\r\na=ice-pwd:${"p".repeat(24)}\r\na=fingerprint:sha-256 ${fingerprint}\r\n`
        + "a=candidate:1 1 udp 1 192.168.1.20 50000 typ host\r\n",
    };
    setTimeout(() => this.dispatchEvent(new Event("icegatheringstatechange")));
  }

  async setRemoteDescription(description) {
    this.remoteDescription = description;
    lines.push(this);
  }

  /** From then on, the other end is there. */
  say(message) {
    const tell = (it) => this.channel.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(it) }));
    this.beat ??= setInterval(tell, 1000, {});
    tell(message);
  }

  hangUp() {
    this.channel.dispatchEvent(new Event("close"));
  }
};

navigator.mediaDevices.getUserMedia = async () => {
  if (window.refusesCamera) throw new DOMException("refused", "NotAllowedError");
  const canvas = document.createElement("canvas");
  canvas.getContext("2d");
  return canvas.captureStream();
};
