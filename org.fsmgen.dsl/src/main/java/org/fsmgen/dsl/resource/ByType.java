package org.fsmgen.dsl.resource;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;

/** Objects of a syntax tree, indexed so that the dozens of look-ups at a keystroke need no scan. */
public final class ByType {
  private final List<? extends EObject> objects;
  private final ListMultimap<Class<?>, EObject> byClass = ArrayListMultimap.create();
  private final Map<Class<?>, List<? extends EObject>> found = new HashMap<>();

  public ByType(List<? extends EObject> objects) {
    this.objects = objects;
    objects.forEach(object -> byClass.put(object.getClass(), object));
  }

  /** In the order in which they were given. */
  @SuppressWarnings("unchecked") // They were picked by their class.
  public <T> List<T> every(Class<T> type) {
    return (List<T>) found.computeIfAbsent(type, key -> List.copyOf(find(key)));
  }

  private List<? extends EObject> find(Class<?> type) {
    Set<Class<?>> classes =
        byClass.keySet().stream().filter(type::isAssignableFrom).collect(Collectors.toSet());
    // Most types have one class, whose objects are in order already.
    return classes.size() > 1
        ? objects.stream().filter(object -> classes.contains(object.getClass())).toList()
        : classes.stream().findAny().map(byClass::get).orElse(List.of());
  }
}
