package dev.trunnion.audio;

import dev.trunnion.audio.internal.Voices;
import dev.trunnion.render.Camera;
import dev.trunnion.render.internal.view.CameraSet;
import dev.trunnion.world.Component;
import dev.trunnion.world.Query;
import dev.trunnion.world.Transform;
import dev.trunnion.world.World;
import org.jspecify.annotations.Nullable;

/** Moves the listener with the first AudioListener, or else the camera, and finds its reverb. */
final class ListenerTracker {
  private final Voices voices;
  private final Query<AudioListener> listeners;
  private final CameraSet cameras;
  private final ReverbZones zones;
  private @Nullable Component followed;

  ListenerTracker(World world, Voices voices) {
    this.voices = voices;
    listeners = world.query(AudioListener.class).with(Transform.class);
    cameras = new CameraSet(world);
    zones = new ReverbZones(world);
  }

  void update() {
    if (voices.all.isEmpty()) {
      followed = null;
      return;
    }
    AudioListener listener = listeners.first();
    Camera camera = cameras.refresh().primary();
    Component now = listener != null ? listener : camera;
    if (now != followed) {
      voices.listenerVelocity.reset();
      followed = now;
    }
    if (now != null) {
      Component facing =
          listener != null && listener.turnsWithCamera() && camera != null ? camera : now;
      now.transform().worldPosition(voices.listenerPosition);
      facing.transform().worldRotation(voices.listenerRotation);
    }
    zones.blendAt(voices.listenerPosition, voices.room);
  }
}
